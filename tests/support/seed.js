import fc from 'fast-check';

// KNIGHTWALK_SEED tries other cases.
fc.configureGlobal({ seed: Number(process.env.KNIGHTWALK_SEED ?? 2084) });
