// Tests that import the player's modules run them unbuilt, so there `t` holds the messages under their names.
import english from '../../schema/generated/messages/english.js';
import { t } from '../ui/language/messages.ts';

Object.assign(t, english);
