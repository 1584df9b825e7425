// These share one window. The last test of the last file spoils it.
import './predicting/matrix.mjs';
import './predicting/baseline.mjs';
import './predicting/restarts.mjs';
import './predicting/suite.mjs';
import './predicting/underline.mjs';
