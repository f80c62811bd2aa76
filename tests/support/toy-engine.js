import walkModule from '#wasm/walk';
import { sessionType } from '../../web/engine/session.ts';
import program from './toy-session.js?worker';

export const toySessions = sessionType(walkModule, program);
