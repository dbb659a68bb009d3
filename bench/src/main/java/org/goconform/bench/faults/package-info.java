/** Puts faults into the runtime of an installed Go, to see which of them the rules catch. */
package org.goconform.bench.faults;
