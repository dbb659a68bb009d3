/** SH-4 images: the committed one, and those linked from a user's runtime archive. */
package org.goconform.guest.images;
