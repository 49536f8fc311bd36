import { stretchPassword, warmUpStretching } from '@holdfast/vault-core/app';
import { expose } from 'comlink';

expose(stretchPassword);
warmUpStretching().catch(() => undefined);
