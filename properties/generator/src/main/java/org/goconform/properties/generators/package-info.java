/**
 * What properties build programs from. Values of every Go type are made from small integer tags, so
 * a law follows tags in plain Java lists and maps, whatever the type.
 */
package org.goconform.properties.generators;
