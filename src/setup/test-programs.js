// Installs the browser, the JDKs and the other programs that the tests need.
import { ensureBrowser } from './browser.js';
import './install.js';
import { ensureJdks } from './jdks.js';
import { ensureReaders } from './readers.js';

ensureBrowser();
ensureReaders();
ensureJdks();
