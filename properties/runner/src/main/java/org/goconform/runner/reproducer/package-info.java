/** A failure as a Go file, and its replay. Nothing here loads jqwik, JUnit or AssertJ. */
package org.goconform.runner.reproducer;
