export { type BuildOptions, type BuildResult, build } from './commands/build/build.ts';
export { check } from './commands/check.ts';
export { type ExportOptions, type ExportResult, type ExportTarget, exportGame } from './commands/export.ts';
export { type ListResult, list } from './commands/list.ts';
export type { Place, PublicDiagnostic as Diagnostic } from './engine/core/diagnostic.ts';
export type { Options } from './engine/core/options.ts';
export type { Outcome } from './engine/core/run.ts';
