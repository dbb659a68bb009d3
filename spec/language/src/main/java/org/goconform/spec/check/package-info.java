/**
 * The type checker. It rejects what gc rejects within the subset, and lowers the rest to {@link
 * org.goconform.spec.ir}.
 */
package org.goconform.spec.check;
