import { describe, expect, test } from 'vitest';
import { keyTermsOf } from '../../../src/engine/rewrites/keyTerms/requests';

const termsOf = (request: string) => keyTermsOf(request).map((term) => term.text);

describe('the key terms of a request', () => {
  test.each([
    ['who still owes us late fees', ['late fees']],
    ['do we have any unpaid fines?', ['unpaid fines']],
    ['which tasks are overdue?', ['overdue tasks']],
    ['Are any deployments unhealthy?', ['unhealthy deployments']],
    ['my pod keeps crashing, show me why', ['crashing pods']],
    ['why did the build fail?', ['why builds fail']],
    ['when was budget.xlsx last changed?', ['when files were changed']],
    ['What endpoint should my client point at?', ['clients']],
    ['Which rows in the tasks table are overdue?', ['rows']],
    ['how big is backup.zip?', ['size']],
    ['show me the readme of the react repo', ['readmes of repos']],
    ['are there any security holes in my setup?', ['security holes']],
    ['do we have brake pads in stock?', ['brake pads']],
    ['any guide books left?', ['guide books']],
    ['does this cat have any allergies?', ['allergies']],
    ["what's in my inbox?", ['inboxes']],
    ['do you have a non-smoking room?', ['non-smoking rooms']],
  ])('a question gives topics: %s', (request, terms) => {
    expect(keyTermsOf(request)).toMatchObject(terms.map((text) => ({ kind: 'topic', text })));
  });

  test.each([
    ['roll back the last deployment', 'rolling back deployments'],
    ['run the unit tests', 'running unit tests'],
    ['reset my password', 'resetting passwords'],
    ['Could you please attach my resume to the application?', 'attaching resumes'],
    ['I want to spin up a sandbox database', 'spinning up sandbox databases'],
    ['leave feedback on the roadmap', 'leaving feedback'],
    ['compare dev.env with prod.env', 'comparing files'],
    ["Set the launch task's status to Done", 'setting status'],
    ['Open these three configs side by side', 'opening configs'],
    ['print the sales figures', 'printing sales figures'],
    ['click the sign in button', 'clicking buttons'],
  ])('a command gives an action: %s', (request, text) => {
    expect(keyTermsOf(request)).toMatchObject([{ kind: 'action', text }]);
  });

  test.each([
    ['find the phone number for maria lopez', ['phone numbers']],
    ["what's the weather in Paris tomorrow", ['weather']],
    ['make a new folder called invoices', ['making new folders']],
    ['tell me a joke about cats', ['jokes']],
    ['fix the typo "recieve" in src/letter.txt', ['fixing typos']],
    ['book 3 tickets for 2023-04-15 at 19:00', ['booking tickets']],
    ['save this shopping list as list.txt - eggs, rice, lemons', ['saving shopping lists']],
    ['send an email to card1001@example.org', ['sending emails']],
  ])('argument values stay out: %s', (request, terms) => {
    expect(termsOf(request)).toEqual(terms);
  });

  test.each([
    '',
    'ls src',
    'can you do that thing for me?',
    'do we have anything by Jane Austen',
    'note that Tom is allergic to peanuts',
    'Note that the billing service depends on the auth service',
    'make the window narrower',
    'wipe todo.md and start it over',
    'wo ist mein Buch geblieben',
    'quels livres sont en retard ?',
    '哪些书逾期了？',
  ])('no term is better than a senseless one: %j', (request) => {
    expect(termsOf(request)).toEqual([]);
  });
});
