// In a clone, `holdfast remote create` and `holdfast remote update` run this first.
import { ensureKitBuilt } from './lib/prepare.js';

ensureKitBuilt();
