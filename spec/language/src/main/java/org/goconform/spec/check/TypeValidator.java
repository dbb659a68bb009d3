package org.goconform.spec.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.Layout;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.WordSize;

/** Finds types that contain themselves, map keys that cannot be compared, and huge types. */
final class TypeValidator {
  private static final int MOST_PARTS = 10_000;
  private static final int DEEPEST = 100;

  private final Context context;
  private final TypeResolver resolver;
  private final Set<Named> valid = new HashSet<>();

  TypeValidator(Context context, TypeResolver resolver) {
    this.context = context;
    this.resolver = resolver;
  }

  void validate(Type type, Node at) {
    if (isPlainlyValid(type)) {
      return;
    }
    Walk walk = new Walk(at);
    walk.spell(type, 0);
    for (int i = 0; i < walk.reached.size(); i++) {
      if (walk.reached.get(i) instanceof Named named) {
        resolver.define(named, at);
        walk.parts = 0;
        walk.spell(named.underlying(), 0);
      }
    }
    for (Type reached : walk.reached) {
      walk.parts = 0;
      if (reached instanceof MapType map) {
        walk.store(map.key(), new ArrayList<>());
        if (!map.key().comparable()) {
          throw context.error(at, "invalid map key type %s", map.key());
        }
      } else if (context.measured(walk.store(reached, new ArrayList<>())) > largestSize()) {
        throw context.error(at, "type %s is too large", reached);
      }
    }
    valid.addAll(walk.seen);
  }

  /** Spares most types the walk. */
  private boolean isPlainlyValid(Type type) {
    Type inner =
        type instanceof SliceType slice
            ? slice.element()
            : type instanceof PointerType pointer ? pointer.base() : type;
    return inner instanceof Basic
        || inner instanceof InterfaceType
        || (inner instanceof Named named && valid.contains(named));
  }

  /** The most bytes that gc allows a type. */
  private double largestSize() {
    return context.word == WordSize.BITS_32 ? Integer.MAX_VALUE - 1 : 0x1p50 - 1;
  }

  /** One validation. It may start another, when an array length mentions a type. */
  private final class Walk {
    private final Node at;
    private final List<Type> reached = new ArrayList<>();
    private final Set<Named> seen = new HashSet<>();
    private int parts;

    Walk(Node at) {
      this.at = at;
    }

    /** Visits the type as it would be written out, which stops at names. */
    void spell(Type type, int depth) {
      count(depth);
      if (type instanceof Named named) {
        if (!valid.contains(named) && seen.add(named)) {
          reached.add(named);
        }
      } else if (type instanceof SliceType slice) {
        spell(slice.element(), depth + 1);
      } else if (type instanceof PointerType pointer) {
        spell(pointer.base(), depth + 1);
      } else if (type instanceof ArrayType array) {
        reached.add(array);
        spell(array.element(), depth + 1);
      } else if (type instanceof MapType map) {
        reached.add(map);
        spell(map.key(), depth + 1);
        spell(map.element(), depth + 1);
      } else if (type instanceof StructType struct) {
        reached.add(struct);
        struct.fields().forEach(field -> spell(field.type(), depth + 1));
      } else if (type instanceof FuncType func) {
        func.parameters().forEach(parameter -> spell(parameter, depth + 1));
        func.results().forEach(result -> spell(result, depth + 1));
      }
    }

    /** Visits what a value holds in place, and adds up its bytes, without padding. */
    double store(Type type, List<Type> around) {
      count(around.size());
      if (type instanceof Named && around.stream().anyMatch(outer -> outer == type)) {
        throw context.error(at, "invalid recursive type %s", type);
      }
      around.add(type);
      double size = 0;
      if (type.underlying() instanceof ArrayType array) {
        size = array.length() * store(array.element(), around);
      } else if (type.underlying() instanceof StructType struct) {
        for (StructType.Field field : struct.fields()) {
          size += store(field.type(), around);
        }
      } else {
        size = (double) new Layout(context.word).size(type);
      }
      around.remove(around.size() - 1);
      return size;
    }

    private void count(int depth) {
      context.spend(at, 4);
      if (++parts > MOST_PARTS || depth > DEEPEST) {
        throw context.error(
            at, "the type has more than %d parts or %d levels", MOST_PARTS, DEEPEST);
      }
    }
  }
}
