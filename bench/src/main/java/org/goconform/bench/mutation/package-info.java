/** Changes the guest runtime one instruction at a time, to see whether the rules notice. */
package org.goconform.bench.mutation;
