/**
 * The Java reference runtime. Values lie in blocks at the offsets that {@link
 * org.goconform.spec.types.Layout} gives them, and whatever Go leaves to an implementation comes
 * from a {@link org.goconform.reference.runtime.Policy}.
 */
package org.goconform.reference.runtime;
