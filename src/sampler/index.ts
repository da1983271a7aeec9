export * from './cuda-error.ts';
export * from './descriptor.ts';
export * from './explanation.ts';
export * from './fetches.ts';
export * from './formats.ts';
