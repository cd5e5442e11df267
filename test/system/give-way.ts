import { constants, setPriority } from 'node:os';

// To the tests that keep real time. Whatever this process starts inherits it.
setPriority(constants.priority.PRIORITY_LOW);
