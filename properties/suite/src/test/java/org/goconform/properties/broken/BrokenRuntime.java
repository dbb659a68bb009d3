package org.goconform.properties.broken;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.goconform.spec.runtime.Channels;
import org.goconform.spec.runtime.GoRuntime;
import org.goconform.spec.runtime.Interfaces;
import org.goconform.spec.runtime.Maps;
import org.goconform.spec.runtime.Memory;
import org.goconform.spec.runtime.Pointers;
import org.goconform.spec.runtime.Probes;
import org.goconform.spec.runtime.Slices;
import org.goconform.spec.runtime.Strings;

/**
 * A sound runtime with some operations replaced, for one run. Each operation counts as an
 * instruction.
 */
final class BrokenRuntime {
  private static final Set<Class<?>> PARTS =
      Set.of(
          Memory.class,
          Strings.class,
          Slices.class,
          Maps.class,
          Interfaces.class,
          Channels.class,
          Pointers.class,
          Probes.class);

  final GoRuntime sound;

  /** What a fault keeps from one operation to the next. */
  final Map<Object, Object> notes = new HashMap<>();

  /** What a fault does at the next collection. */
  final List<Runnable> atCollection = new ArrayList<>();

  /** Values that a fault has changed in place, which strings otherwise cannot be. */
  final Map<Object, Object> overwritten = new IdentityHashMap<>();

  long instructions;
  private final Map<String, Call.Handler> operations;

  BrokenRuntime(GoRuntime sound, Map<String, Call.Handler> operations) {
    this.sound = sound;
    this.operations = operations;
  }

  GoRuntime proxy() {
    return (GoRuntime) proxy(GoRuntime.class, sound);
  }

  private Object proxy(Class<?> part, Object inner) {
    return Proxy.newProxyInstance(
        part.getClassLoader(),
        new Class<?>[] {part},
        (proxy, method, given) -> {
          if (PARTS.contains(method.getReturnType())) {
            return proxy(method.getReturnType(), invoke(inner, method));
          }
          Object[] arguments =
              Arrays.stream(given == null ? new Object[0] : given)
                  .map(value -> overwritten.getOrDefault(value, value))
                  .toArray();
          Call call = new Call(this, arguments, others -> invoke(inner, method, others));
          return perform(part.getSimpleName() + "." + method.getName(), call);
        });
  }

  private Object perform(String operation, Call call) {
    if (operation.equals("Probes.instructions")) {
      return instructions;
    }
    if (operation.equals("Probes.collect")) {
      atCollection.forEach(Runnable::run);
      atCollection.clear();
    }
    instructions += operation.startsWith("Memory.") ? 0 : 1;
    return operations.getOrDefault(operation, Call::proceed).handle(call);
  }

  private static Object invoke(Object inner, Method method, Object... arguments) {
    try {
      return method.invoke(inner, arguments);
    } catch (InvocationTargetException thrown) {
      throw (RuntimeException) thrown.getCause();
    } catch (IllegalAccessException e) {
      throw new LinkageError(method.toString(), e);
    }
  }
}
