package org.goconform.spec.check;

import java.util.List;
import org.goconform.spec.constants.Constant;
import org.goconform.spec.symbols.Predeclared;
import org.goconform.spec.syntax.Expression.Call;
import org.goconform.spec.syntax.Expression.Selector;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.Layout;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.Selection;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.TypeParameter;
import org.goconform.spec.types.UnsafePointer;

/** The functions of package unsafe. */
final class UnsafeFunctions {
  private static final Type BYTE_POINTER = new PointerType(Basic.UINT8);

  private final Checker checker;
  private final Context context;

  UnsafeFunctions(Checker checker, Context context) {
    this.checker = checker;
    this.context = context;
  }

  /** {@code Sizeof} or {@code Alignof}. */
  Operand measure(Call node, Predeclared kind) {
    Type type = checker.conversions.value(checker.calls.arguments(node, 1, 1).get(0)).type();
    if (varies(node, type)) {
      return Operand.of(node, Basic.UINTPTR);
    }
    Layout layout = new Layout(context.word);
    return bytes(node, kind == Predeclared.SIZEOF ? layout.size(type) : layout.alignment(type));
  }

  Operand offset(Call node) {
    checker.calls.count(node, node.arguments().size(), 1, 1);
    if (!(node.arguments().get(0).bare() instanceof Selector selector)) {
      throw context.error(
          node, "invalid argument: %s is not a selector expression", node.arguments().get(0));
    }
    Type operand = checker.expressions.value(selector.operand()).type();
    Type type = operand.underlying() instanceof PointerType pointer ? pointer.base() : operand;
    Selection selection = checker.selectors.select(type, selector.name());
    if (selection.method() != null || selection.indirect()) {
      throw context.error(
          selector, "invalid argument: %s is a method or is embedded via a pointer", selector);
    }
    context.found.hasType(selector, selection.type());
    if (varies(node, type)) {
      return Operand.of(node, Basic.UINTPTR);
    }
    long offset = 0;
    for (int position : selection.path()) {
      StructType struct = (StructType) type.underlying();
      offset += new Layout(context.word).offset(struct, position);
      type = struct.fields().get(position).type();
    }
    return bytes(node, offset);
  }

  private Operand bytes(Call node, long count) {
    context.found.dependsOnWordSize = true;
    return checker.conversions.constant(node, Basic.UINTPTR, Constant.Numeric.of(count));
  }

  /** Whether the layout depends on a type parameter. The library's structs differ from Go's. */
  private boolean varies(Call node, Type type) {
    context.spend(node, 4);
    if (type.underlying() instanceof StructType struct) {
      if (!context.inLibrary && struct.fields().stream().anyMatch(it -> it.name().contains("."))) {
        throw context.outside(node, "the layout of %s", type);
      }
    } else if (!type.isArray()) {
      return type instanceof TypeParameter;
    }
    boolean varies = false;
    for (Type part : type.parts()) {
      varies |= varies(node, part);
    }
    return varies;
  }

  Type add(Call node) {
    context.uses(Feature.UNSAFE_SLICE);
    List<Operand> operands = checker.calls.arguments(node, 2, 2);
    checker.conversions.assign(operands.get(0), UnsafePointer.TYPE);
    checker.indexes.integer(operands.get(1), "length");
    return UnsafePointer.TYPE;
  }

  Type slice(Call node) {
    context.uses(Feature.UNSAFE_SLICE);
    List<Operand> operands = checker.calls.arguments(node, 2, 2);
    if (!(operands.get(0).type().core() instanceof PointerType pointer)) {
      throw context.error(node, "invalid argument: %s is not a pointer", operands.get(0));
    }
    checker.indexes.position(operands.get(1), "length");
    return checker.types.validated(new SliceType(pointer.base()), node);
  }

  Type sliceData(Call node) {
    context.uses(Feature.UNSAFE_STRING);
    Operand x = checker.calls.arguments(node, 1, 1).get(0);
    if (!(x.type().core() instanceof SliceType slice)) {
      throw context.error(node, "invalid argument: %s is not a slice", x);
    }
    return new PointerType(slice.element());
  }

  Type string(Call node) {
    context.uses(Feature.UNSAFE_STRING);
    List<Operand> operands = checker.calls.arguments(node, 2, 2);
    checker.conversions.assign(operands.get(0), BYTE_POINTER);
    checker.indexes.position(operands.get(1), "length");
    return Basic.STRING;
  }

  Type stringData(Call node) {
    context.uses(Feature.UNSAFE_STRING);
    checker.conversions.assign(checker.calls.arguments(node, 1, 1).get(0), Basic.STRING);
    return BYTE_POINTER;
  }
}
