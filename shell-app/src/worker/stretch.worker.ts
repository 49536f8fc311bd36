import { stretchPassword } from '@holdfast/vault-core';
import { expose } from 'comlink';

expose(stretchPassword);
