package org.goconform.properties.strange;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.Set;
import org.goconform.spec.runtime.GoRuntime;
import org.goconform.spec.runtime.Maps;
import org.goconform.spec.runtime.Memory;
import org.goconform.spec.runtime.RuntimePanic;
import org.goconform.spec.runtime.Slices;
import org.goconform.spec.runtime.Strings;

/** Wraps a runtime so that each of its panics says something else. */
final class OtherPanicTexts {
  private static final Set<Class<?>> PARTS =
      Set.of(Memory.class, Strings.class, Slices.class, Maps.class);

  private OtherPanicTexts() {}

  static GoRuntime around(GoRuntime runtime) {
    return (GoRuntime) wrap(GoRuntime.class, runtime);
  }

  private static Object wrap(Class<?> kind, Object inner) {
    return Proxy.newProxyInstance(
        kind.getClassLoader(),
        new Class<?>[] {kind},
        (proxy, method, arguments) -> {
          try {
            Object result = method.invoke(inner, arguments);
            return PARTS.contains(method.getReturnType())
                ? wrap(method.getReturnType(), result)
                : result;
          } catch (InvocationTargetException thrown) {
            throw thrown.getCause() instanceof RuntimePanic
                ? new RuntimePanic("that will not do")
                : thrown.getCause();
          }
        });
  }
}
