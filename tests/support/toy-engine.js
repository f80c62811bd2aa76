import core from '#wasm/core';
import { sessionType } from '../../web/engine/client.ts';
import program from './toy-session.js?worker';

export const toySessions = sessionType(core, program);
