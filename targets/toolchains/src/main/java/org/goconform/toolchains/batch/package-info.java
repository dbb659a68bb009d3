/**
 * Many programs in one Go file. A batch survives its members: whatever one of them does is traced
 * to it, and the others still count.
 */
package org.goconform.toolchains.batch;
