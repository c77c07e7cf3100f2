//! No link may panic or hang its reader, not even one whose checksum is right.
#![no_main]

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};
use leeway_router::link;

const CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = link::read(&String::from_utf8_lossy(bytes));

    let packed = format!("1{}", BASE64.encode(bytes));
    let checksum = BASE64.encode(CRC.checksum(packed.as_bytes()).to_be_bytes());
    if let Ok(document) = link::read(&format!("g={packed}{checksum}"))
        && document.board.layout().cells() <= 10_000
    {
        let again = link::read(&link::write(&document.board, &document.settings).unwrap()).unwrap();
        assert_eq!(again.board, document.board);
    }
});
