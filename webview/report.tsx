import { render } from 'preact';
import type { MatrixView } from '../src/protocol/matrix';
import { Page } from './Page';
import { START } from './place';
import { Whole } from './useSome';
import './styles/all.css';
import './styles/report.css';

const view = JSON.parse(document.getElementById('view')?.textContent ?? '') as MatrixView;
const root = document.querySelector('main') ?? document.body;

function show(isWhole: boolean): void {
  render(
    <Whole.Provider value={isWhole}>
      <Page state={{ kind: 'result', view }} start={START} />
    </Whole.Provider>,
    root,
  );
}

show(false);
window.addEventListener('beforeprint', () => show(true));
window.addEventListener('afterprint', () => show(false));
