/** The rules that measure: sizes and addresses, allocations and instructions. */
package org.goconform.properties.rules.memory;
