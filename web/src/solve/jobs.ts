export const solveJobs = {};
