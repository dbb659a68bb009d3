/** Where the benchmarks find the files of the project. */
package org.goconform.bench.checkout;
