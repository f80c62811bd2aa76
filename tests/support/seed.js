import fc from 'fast-check';

// Setting KNIGHTWALK_SEED makes the property tests try other random cases.
fc.configureGlobal({ seed: Number(process.env.KNIGHTWALK_SEED ?? 2084) });
