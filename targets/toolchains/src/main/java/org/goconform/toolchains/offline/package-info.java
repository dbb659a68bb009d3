/** Go files for a board that only its owner can run, and the logs that come back from it. */
package org.goconform.toolchains.offline;
