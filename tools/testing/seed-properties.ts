import fc from 'fast-check';

// A fixed seed makes a property fail on every machine or on none.
fc.configureGlobal({ seed: 5001 });
