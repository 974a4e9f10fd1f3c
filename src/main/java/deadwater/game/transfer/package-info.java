/** The one way in and out for levels, drafts, packs, saves and backups. Hosts only carry the bytes. */
@NullMarked
package deadwater.game.transfer;

import org.jspecify.annotations.NullMarked;
