import { stretchPassword, warmUpStretching } from '@holdfast/vault-core';
import { expose } from 'comlink';

expose(stretchPassword);
warmUpStretching().catch(() => undefined);
