//! The ciphers and the ways of logging in that different clients have.

use std::sync::Arc;

use hus_table::Presence;
use russh::{
    cipher,
    client::{self, Config},
    kex,
    keys::{PrivateKey, PrivateKeyWithHashAlg, ssh_key::private::Ed25519Keypair},
    mac,
};

use super::{
    Host, NAMED, WRONG_CODE,
    client::{AnyKey, Connection, connect, log_in, open_game, wait, wait_until},
};

fn by_password(connection: &mut Connection, user: &str) -> bool {
    wait(connection.authenticate_password(user, "anything")).is_ok_and(|answer| answer.success())
}

fn by_key(connection: &mut Connection, user: &str) -> bool {
    let key = PrivateKey::from(Ed25519Keypair::from_seed(&[7; 32]));
    let key = PrivateKeyWithHashAlg::new(Arc::new(key), None);
    wait(connection.authenticate_publickey(user, key)).is_ok_and(|answer| answer.success())
}

#[test]
fn a_client_that_has_only_aes_ctr_joins() {
    for cipher in [cipher::AES_128_CTR, cipher::AES_256_CTR] {
        let (host, mut config) = (Host::of(NAMED), Config::default());
        config.preferred.kex = vec![kex::CURVE25519_PRE_RFC_8731].into();
        config.preferred.cipher = vec![cipher].into();
        config.preferred.mac = vec![mac::HMAC_SHA256].into();
        let connection = wait(client::connect(Arc::new(config), host.address, AnyKey)).unwrap();
        let connection = log_in(connection, host.code()).unwrap();
        let _channel = open_game(&connection, None).unwrap();
        host.sees_guest(Presence::Here);
    }
}

#[test]
fn the_code_decides_a_login_by_password_or_by_key() {
    for logs_in in [by_password, by_key] {
        let host = Host::of(NAMED);
        let mut connection = connect(host.address).unwrap();
        assert!(logs_in(&mut connection, host.code()));
        let _channel = open_game(&connection, None).unwrap();
        host.sees_guest(Presence::Here);
    }
}

#[test]
fn another_method_gives_no_second_guess_and_a_wrong_code_by_it_ends_the_connection() {
    let host = Host::of(NAMED);
    for logs_in in [by_password, by_key] {
        let mut connection = connect(host.address).unwrap();
        assert!(!wait(connection.authenticate_none(WRONG_CODE)).unwrap().success());
        assert!(!logs_in(&mut connection, host.code()));

        let mut connection = connect(host.address).unwrap();
        assert!(!logs_in(&mut connection, WRONG_CODE));
        wait_until(|| connection.is_closed(), || "the connection stayed open".into());
    }
}
