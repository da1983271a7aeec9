import { expose } from 'comlink';
import { checkCode, openCode } from '../../cuda/report.ts';

const api = { checkCode, openCode };

export type CheckWorker = typeof api;

expose(api);
