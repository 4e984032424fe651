import fc from 'fast-check';

// A fixed seed keeps the suite repeatable; PROPERTY_SEED explores further.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 1), numRuns: 200 });
