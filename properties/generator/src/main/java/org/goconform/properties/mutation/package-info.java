/** Makes programs by changing others. */
package org.goconform.properties.mutation;
