package org.goconform.spec.runtime;

import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.Method;
import org.goconform.spec.types.Selection;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.TypeText;
import org.jspecify.annotations.Nullable;

/** A run-time panic, which the program may recover from. The runtime stays usable. */
public final class RuntimePanic extends RuntimeException {
  private static final long serialVersionUID = 1;

  public RuntimePanic(String message) {
    super(message, null, false, false);
  }

  /** The panic of a type assertion that does not hold. A nil interface has no dynamic type. */
  public static RuntimePanic ofAssertion(Type from, @Nullable Type dynamic, Type asserted) {
    String held = dynamic == null ? "nil" : TypeText.of(dynamic);
    String wanted = TypeText.of(asserted);
    String text = TypeText.of(from) + " is " + held + ", not " + wanted;
    if (asserted.underlying() instanceof InterfaceType iface) {
      Method missing = dynamic == null ? null : Selection.missing(dynamic, iface);
      text =
          missing == null
              ? "interface is nil, not " + wanted
              : held
                  + " is not "
                  + wanted
                  + ": missing method "
                  + TypeText.utf8(TypeText.unqualified(missing.name()));
    } else if (held.equals(wanted)) {
      text += " (types from different scopes)";
    }
    return new RuntimePanic("interface conversion: " + text);
  }
}
