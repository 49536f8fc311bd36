// The certificate library needs this before it loads. A CommonJS library cannot be imported late, but this file can.
import 'reflect-metadata';
