package pgverdict.importers.input;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import org.apache.commons.compress.archivers.ArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.compress.compressors.zstandard.ZstdCompressorInputStream;
import org.tukaani.xz.XZInputStream;

/** How a file is compressed or archived, judged by its first bytes. */
enum Packing {
    NONE,
    GZIP,
    XZ,
    ZSTD,
    BZIP2,
    ZIP,
    TAR;

    private static final int SIGNATURE_BYTES = 264;
    private static final int TAR_MAGIC_OFFSET = 257;

    static Packing of(Content content) throws IOException {
        byte[] start;
        try (InputStream in = content.open()) {
            start = in.readNBytes(SIGNATURE_BYTES);
        }
        String text = new String(start, StandardCharsets.ISO_8859_1);
        if (TextDecoding.startsWith(start, 0x1F, 0x8B)) {
            return GZIP;
        }
        if (TextDecoding.startsWith(start, 0xFD, '7', 'z', 'X', 'Z', 0)) {
            return XZ;
        }
        // The second signature is the skippable frame that pzstd starts with.
        if (TextDecoding.startsWith(start, 0x28, 0xB5, 0x2F, 0xFD) || text.startsWith("P*M\u0018")) {
            return ZSTD;
        }
        if (text.startsWith("BZh") && text.startsWith("1AY&SY", 4)) {
            return BZIP2;
        }
        if (TextDecoding.startsWith(start, 'P', 'K', 3, 4)) {
            return ZIP;
        }
        return text.startsWith("ustar", TAR_MAGIC_OFFSET) && text.indexOf(0) >= 0 ? TAR : NONE;
    }

    boolean isArchive() {
        return this == ZIP || this == TAR;
    }

    /** Closes the given stream if it fails. */
    InputStream decompress(InputStream packed) throws IOException {
        try {
            return Codecs.decompress(this, packed);
        } catch (IOException failure) {
            packed.close();
            throw failure;
        } catch (LinkageError noNativeLibrary) {
            packed.close();
            throw new IOException("its decompressor does not load on this system. Unpack it first", noNativeLibrary);
        }
    }

    /** Apart, so that the libraries load only when a file needs them. */
    static final class Codecs {
        private static final int BUFFER_BYTES = 64 * 1024;
        private static final int XZ_MEMORY_LIMIT_KB = 1024 * 1024;

        private Codecs() {}

        static InputStream decompress(Packing packing, InputStream packed) throws IOException {
            InputStream in = new BufferedInputStream(packed, BUFFER_BYTES);
            return switch (packing) {
                case GZIP ->
                    GzipCompressorInputStream.builder()
                            .setInputStream(in)
                            .setDecompressConcatenated(true)
                            .get();
                case XZ -> new XZInputStream(in, XZ_MEMORY_LIMIT_KB);
                case ZSTD -> new ZstdCompressorInputStream(in);
                case BZIP2 -> new BZip2CompressorInputStream(in, true);
                case NONE, ZIP, TAR -> in;
            };
        }

        static ArchiveInputStream<?> entries(Packing packing, InputStream archive) {
            InputStream in = new BufferedInputStream(archive, BUFFER_BYTES);
            return packing == ZIP
                    ? new ZipArchiveInputStream(in, "UTF-8", true, true)
                    : new TarArchiveInputStream(in, "UTF-8");
        }
    }
}
