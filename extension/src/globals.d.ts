/// <reference types="chrome" />

declare module '*.css';
