kind: invasion
id: night-shift
name: Night Shift
groups:
  - {tier: blue, demons: {slagling: 3}}
  - {tier: blue, demons: {stoker: 2}}
  - {tier: yellow, demons: {stoker: 2, ash-wraith: 1}, argent: 1}
  - {tier: yellow, demons: {slagling: 2, cinder-hound: 1}, argent: 1}
  - {tier: red, demons: {stoker: 2, kiln-brute: 1}, argent: 2}
  - {tier: red, demons: {slagling: 5, ash-wraith: 1}, argent: 1}
---
kind: invasion
id: firestorm
name: Firestorm
groups:
  - {tier: blue, demons: {slagling: 2}, argent: 2}
  - {tier: blue, demons: {ash-wraith: 1}, argent: 1}
  - {tier: yellow, demons: {ash-wraith: 2}, argent: 1}
  - {tier: yellow, demons: {cinder-hound: 2}}
  - {tier: red, demons: {kiln-brute: 2}}
  - {tier: red, demons: {ash-wraith: 2, cinder-hound: 1}, argent: 3}
