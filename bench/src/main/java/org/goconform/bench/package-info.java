/** Measurements of speed and of the suite's strength. {@code bench/run} starts them. */
package org.goconform.bench;
