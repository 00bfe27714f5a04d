#!/usr/bin/env node
import { loadFromCodeCache } from './code-cache.ts';

loadFromCodeCache();
void import('./cli.ts');
