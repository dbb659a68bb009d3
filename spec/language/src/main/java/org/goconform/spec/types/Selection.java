package org.goconform.spec.types;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The field or method that a name selects from a type.
 *
 * @param path the positions of the embedded fields that lead to it, and then that of a field itself
 * @param type that of the field, or the signature of the method
 * @param method null for a field
 * @param indirect whether the way to it follows a pointer
 */
public record Selection(List<Integer> path, Type type, @Nullable Method method, boolean indirect) {
  private record Step(Type type, List<Integer> path, boolean indirect) {
    Step into(int position, Type field) {
      List<Integer> longer = new ArrayList<>(path);
      longer.add(position);
      return field instanceof PointerType pointer
          ? new Step(pointer.base(), longer, true)
          : new Step(field, longer, indirect);
    }
  }

  /** All that have the name at the least depth. More than one makes the selector ambiguous. */
  public static List<Selection> candidates(Type type, String name) {
    Step start = new Step(type, List.of(), false);
    if (type.underlying() instanceof PointerType pointer) {
      if (pointer.base().isInterface() || pointer.base() instanceof TypeParameter) {
        return List.of();
      }
      start = new Step(pointer.base(), List.of(), true);
    }
    List<Selection> found = new ArrayList<>(1);
    Set<Type> seen = new HashSet<>();
    for (List<Step> level = List.of(start); found.isEmpty() && !level.isEmpty(); ) {
      List<Step> next = new ArrayList<>(0);
      for (Step step : level) {
        look(step, name, found, next);
      }
      if (found.isEmpty()) {
        level.forEach(step -> seen.add(step.type()));
        // Two ways to a type make its members ambiguous, and further ways add nothing to that.
        Map<Type, Integer> ways = new HashMap<>();
        next.removeIf(
            step -> seen.contains(step.type()) || ways.merge(step.type(), 1, Integer::sum) > 2);
        level = next;
      }
    }
    // A defined pointer type has the fields of its base, and none of the methods.
    boolean fieldsOnly = type instanceof Named && type.isPointer();
    return fieldsOnly && found.size() == 1 && found.get(0).method() != null ? List.of() : found;
  }

  private static void look(Step step, String name, List<Selection> found, List<Step> next) {
    Method method = ownMethod(step.type(), name);
    if (method != null) {
      found.add(new Selection(step.path(), method.signature(), method, step.indirect()));
      return;
    }
    if (step.type().underlying() instanceof StructType struct) {
      for (int i = 0; i < struct.fields().size(); i++) {
        StructType.Field field = struct.fields().get(i);
        if (field.name().equals(name) && !field.isBlank()) {
          found.add(
              new Selection(
                  step.into(i, field.type()).path(), field.type(), null, step.indirect()));
        } else if (field.embedded()) {
          next.add(step.into(i, field.type()));
        }
      }
    }
  }

  private static @Nullable Method ownMethod(Type type, String name) {
    if (type instanceof Named named && !named.isInterface()) {
      return named.method(name);
    }
    for (Method method : ownMethods(type)) {
      if (method.name().equals(name)) {
        return method;
      }
    }
    return null;
  }

  private static List<Method> ownMethods(Type type) {
    Type holder = type instanceof TypeParameter parameter ? parameter.constraint() : type;
    if (holder.underlying() instanceof InterfaceType iface) {
      return iface.methods();
    }
    return holder instanceof Named named ? named.methods() : List.of();
  }

  /** The type that declares it, given the type that it was selected from. */
  public Type holder(Type type) {
    Type holder = type.underlying() instanceof PointerType pointer ? pointer.base() : type;
    for (int position : method == null ? path.subList(0, path.size() - 1) : path) {
      Type field = ((StructType) holder.underlying()).fields().get(position).type();
      holder = field instanceof PointerType pointer ? pointer.base() : field;
    }
    return holder;
  }

  /** The method of that name in the method set of the type, if there is one. */
  public static @Nullable Selection ofMethod(Type type, String name) {
    List<Selection> found = candidates(type, name);
    Method method = found.size() == 1 ? found.get(0).method() : null;
    return method != null && (found.get(0).indirect() || !method.pointerReceiver())
        ? found.get(0)
        : null;
  }

  /** The method set of the type, in the order of the names. */
  public static List<Method> methodSet(Type type) {
    Set<String> names = new TreeSet<>();
    gather(type instanceof PointerType pointer ? pointer.base() : type, names, new HashSet<>());
    List<Method> methods = new ArrayList<>(names.size());
    for (String name : names) {
      Selection selection = ofMethod(type, name);
      if (selection != null) {
        methods.add(Objects.requireNonNull(selection.method()));
      }
    }
    return methods;
  }

  private static void gather(Type type, Set<String> names, Set<Type> seen) {
    ownMethods(type).forEach(method -> names.add(method.name()));
    if (type.underlying() instanceof StructType struct && seen.add(type)) {
      for (StructType.Field field : struct.fields()) {
        if (field.embedded()) {
          gather(
              field.type() instanceof PointerType pointer ? pointer.base() : field.type(),
              names,
              seen);
        }
      }
    }
  }

  /** The first method of the interface that the type lacks, or has with another signature. */
  public static @Nullable Method missing(Type type, InterfaceType iface) {
    for (Method wanted : iface.methods()) {
      Selection found = ofMethod(type, wanted.name());
      if (found == null || !found.type().equals(wanted.signature())) {
        return wanted;
      }
    }
    return null;
  }
}
