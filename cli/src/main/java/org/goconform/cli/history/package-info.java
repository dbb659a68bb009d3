/** Several runs of one target, and what changed from each to the next. */
package org.goconform.cli.history;
