/** Whether the checker accepts the programs that gc accepts, and no others. */
package org.goconform.bench.agreement;
