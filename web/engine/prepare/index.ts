export { requireNegativeOutcome, requireNoQuestions, resolveAudit } from './audit-requests.ts';
export { prepareDecisions, prepareRows } from './prepare.ts';
export { auditScores } from './score-audits.ts';
