// In Node the library is CommonJS, whose names a bundle keeps only for a static import.
export { argon2d, argon2id, scrypt } from 'hash-wasm';
