import { connect } from './backend/connect.ts';

void connect();
