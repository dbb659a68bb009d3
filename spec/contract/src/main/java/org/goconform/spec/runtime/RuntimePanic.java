package org.goconform.spec.runtime;

import java.util.Objects;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.Method;
import org.goconform.spec.types.Selection;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/** A run-time panic, which the program may recover from. The runtime stays usable. */
public final class RuntimePanic extends RuntimeException {
  private static final long serialVersionUID = 1;

  public RuntimePanic(String message) {
    super(message, null, false, false);
  }

  /** The panic of a type assertion that does not hold. A nil interface has no dynamic type. */
  public static RuntimePanic ofAssertion(@Nullable Type dynamic, Type asserted) {
    if (dynamic != null && asserted.underlying() instanceof InterfaceType iface) {
      Method missing = Objects.requireNonNull(Selection.missing(dynamic, iface));
      return new RuntimePanic(
          "interface conversion: "
              + dynamic
              + " is not "
              + asserted
              + ": missing method "
              + missing.name());
    }
    return new RuntimePanic(
        "interface conversion: interface is "
            + (dynamic == null ? "nil" : dynamic)
            + ", not "
            + asserted);
  }
}
