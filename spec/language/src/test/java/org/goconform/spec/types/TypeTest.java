package org.goconform.spec.types;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class TypeTest {
  private static final Type EMPTY = new StructType(List.of());

  private static Type struct(Type a, Type b) {
    return new StructType(List.of(new StructType.Field("a", a), new StructType.Field("b", b)));
  }

  @Test
  void aTypeIsOfSizeZeroJustWhenItsLayoutSaysSo() {
    Type none = new ArrayType(0, Basic.INT);
    for (Type type :
        List.of(
            EMPTY,
            none,
            new ArrayType(3, EMPTY),
            new ArrayType(1, Basic.BOOL),
            struct(none, EMPTY),
            struct(EMPTY, Basic.INT8),
            new Named("T").define(EMPTY),
            new PointerType(EMPTY),
            new SliceType(EMPTY))) {
      assertThat(type.isZeroSize())
          .as("%s", type)
          .isEqualTo(new Layout(WordSize.BITS_32).size(type) == 0);
    }
  }

  @Test
  void aDefinedTypeHasTheElementsAndPartsOfItsUnderlyingType() {
    Type map = new Named("M").define(new MapType(Basic.STRING, Basic.INT8));

    assertThat(map.element()).isEqualTo(Basic.INT8);
    assertThat(map.parts()).containsExactly(Basic.INT8);
    assertThat(struct(map, Basic.BOOL).parts()).containsExactly(map, Basic.BOOL);
    assertThatThrownBy(new PointerType(map)::element).hasMessage("*M has no elements");
  }

  @Test
  void aSearchSeesMapKeysAndEndsInARecursiveType() {
    Named node = new Named("Node");
    node.define(struct(new PointerType(node), new MapType(Basic.STRING, InterfaceType.ANY)));

    assertThat(node.reaches(Type::isString, 2)).isTrue();
    assertThat(node.reaches(Type::isString, 1)).isFalse();
    assertThat(node.reaches(Type::isFloat, 9)).isFalse();
  }
}
